from xueji.career.skills.mentions import mentions


def technologies_in(text: str) -> list[str]:
    """Each once, as it is written there."""
    named = (text[one.start : one.end] for one in mentions(text) if one.skill.is_technology)
    return list(dict.fromkeys(named))
