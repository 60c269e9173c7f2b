"""The homecoming: a short cutscene, with the run paused, for each writer who is sent home.

``schedule`` decides when one plays, ``cutscene`` adds fades, words and sound to the picture from
``view/homecoming.py``, and ``screen`` puts it over play.
"""
