"""The campaign: its rules of progress, its screen, and the end of a mission."""

WAY_IN = {"campaign": "game.frontline.campaign.scene:open_campaign"}  # for `TitleMenuSystem`
