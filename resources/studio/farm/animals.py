"""The farm's animals. Whole ones stand on the origin; heads are centred on it. All are about 100 high."""

from rulespal_desktop.ui.koettel_alarm.paints import INK

from .paint import PINK, Mood, both_sides, box, cheek, eye, flat, fluff, inked, line, oval, placed, rod, star

WOOL = "#fffdf4"
HORN = "#f1d9a0"
BEAK = "#ffa62b"


def _smile(y: float, wide: float = 6) -> str:
    return both_sides(line(f"M0 {y:g}Q{wide / 3:g} {y + wide * 0.9:g} {wide:g} {y + wide / 3:g}"))


def _mouth(mood: Mood, y: float, wide: float = 6) -> str:
    if mood in ("startled", "asleep"):
        return inked(oval(0, y + 4.5, 3.4, 4 if mood == "startled" else 2), "#8a3b32", 1.6)
    if mood == "happy":
        return inked(
            f"M{-wide:g} {y + 1:g}H{wide:g}Q0 {y + 2.6 * wide:g} {-wide:g} {y + 1:g}Z", "#d9504f", 1.6
        )
    return _smile(y, wide) if mood == "calm" else line(f"M-7 {y + 4:g}l3.5-2l3.5 3l3.5-3l3.5 2", INK, 1.8)


def dogs(mood: Mood = "calm") -> str:
    hound = (
        rod("M-14-10Q-28-14-25-30", "#b9733a", 5)
        + inked("M-17-2Q-21-34-9-48H9Q21-34 17-2Z", "#b9733a")
        + flat(oval(0, -24, 8, 15), "#fbe7c6")
        + both_sides(inked(oval(9, -3, 8, 5), "#fbe7c6"))
        + inked("M-13-47H13L0-32Z", "#2f9e8f")
        + placed(
            1,
            -64,
            inked(oval(0, 0, 19, 20), "#c98345"),
            flat("M-3-18H3L7 2H-7Z", "#fbe7c6"),
            both_sides(inked("M12-17Q27-17 26 8Q24 17 18 11Q14 0 12-17Z", "#6e3f1e"), eye(8, -4, mood=mood)),
            inked("M-4 13V19Q0 24 4 19V13Z", "#f2736b", 1.8),
            flat(oval(0, 8, 11, 8), "#fbe7c6"),
            flat(oval(0, 4, 4.6, 3.4), INK),
            _mouth(mood, 8),
            turn=7,
        )
    )
    poodle = (
        rod("M12-12L22-24", "#ffe9ea", 2.5)
        + inked(fluff(24, -28, 5, 5, 6), WOOL)
        + inked("M-13-2Q-16-26-7-40H7Q16-26 13-2Z", "#ffe9ea")
        + inked(fluff(0, -32, 13, 10, 9), WOOL)
        + both_sides(inked(fluff(8, -5, 6, 4, 6), WOOL))
        + placed(
            -1,
            -54,
            both_sides(inked(fluff(16, 4, 6, 11, 8), WOOL)),
            inked(oval(0, 0, 14, 15), "#ffe9ea"),
            inked(fluff(0, -16, 11, 7, 8), WOOL),
            both_sides(eye(6.5, -2, 1.9, "happy" if mood == "calm" else mood), cheek(9, 5, 3.4)),
            flat(oval(0, 4, 3, 2.3), INK),
            _mouth(mood, 6.5, 4),
            placed(9, -22, both_sides(inked("M0 0L9-5V5Z", "#f0609a", 1.8)), turn=22),
            turn=-9,
        )
    )
    return placed(-17, 0, hound) + placed(20, 0, poodle)


def cat(mood: Mood = "calm") -> str:
    fur, dark = "#9aa5b8", "#66728a"
    return (
        (
            inked(star(24, 13, 11, 26, -34), fur)
            if mood == "startled"
            else rod("M16-8Q42-6 36-34Q33-44 40-50", fur, 8)
        )
        + inked("M-25-2Q-32-32-13-50H13Q32-32 25-2Z", fur)
        + flat(oval(0, -28, 11, 18), WOOL)
        + both_sides(line("M25-18H18M23-28L17-27", dark, 3), inked(oval(10, -4, 9, 6), WOOL))
        + placed(
            0,
            -62,
            both_sides(inked("M7-17L25-31L25-5Z", fur), flat("M15-18L22-24V-12Z", PINK)),
            inked(oval(0, 0, 27, 21), fur),
            line("M0-19V-12M-7-18L-6-12M7-18L6-12", dark, 3),
            flat(oval(0, 10, 11, 8), WOOL),
            both_sides(
                inked(oval(11, -2, 5.4, 5.8), "#d6f06b", 1.6) if mood == "calm" else "",
                eye(11, -2, 2.7, mood),
                line("M17 7L34 4M17 11L33 14", INK, 1.4),
            ),
            inked("M-3.5 4H3.5L0 8Z", "#f2736b", 1.4),
            _mouth(mood, 8.5),
            turn=-6,
        )
        + inked(oval(0, -37, 4.4), "#ffd03d", 1.8)
    )


def goat(mood: Mood = "calm") -> str:
    fur, patch = "#f7ecd8", "#b07a48"
    legs = "M-27-24V-5M-15-24V-5M6-24V-5M17-24V-5"
    return (
        inked("M-30-42Q-42-48-38-58Q-28-54-25-46Z", patch)
        + rod(legs, fur, 6)
        + "".join(inked(box(x - 4.5, -7, 9, 7, 2), "#6e4a2c", 2) for x in (-27, -15, 6, 17))
        + inked(box(-35, -50, 61, 33, 16), fur)
        + flat("M-22-48.8H-2Q0-33-12-32Q-24-33-22-48.8Z", patch)
        + placed(
            14,
            -60,
            both_sides(
                inked("M4-15Q6-36 23-33Q13-28 13-12Z", HORN),
                inked("M13-9Q26-14 31-2Q20 3 13-2Z", patch),
            ),
            inked("M-6 19Q-5 30 1 34Q7 28 6 19Z", "#d8c8aa"),
            inked("M-16-6Q-16-19 0-19Q16-19 16-6Q15 6 11 16Q0 27-11 16Q-15 6-16-6Z", fur),
            flat("M2-17.8Q15-17 14.8-6Q14 3 8 2Q1-3 2-17.8Z", "#dcb588"),
            both_sides(eye(7.5, -4, mood=mood), line("M2 9.5L4 8")),
            line("M-6 15Q0 19 6 14") if mood == "calm" else _mouth(mood, 11),
            line("M6 14L20 12", "#3f8f2d", 2),
            inked(fluff(23, 11, 3.6, 3.6, 6), "#fff", 1.2),
            flat(oval(23, 11, 2), BEAK),
            turn=5,
        )
    )


def sheep(mood: Mood = "calm") -> str:
    skin = "#f58f7a" if mood == "straining" else "#f3cfa6"
    return (
        rod("M-26-22V-3M-13-20V-2M10-20V-2M22-22V-3", "#d9a877", 5.5)
        + inked(fluff(-41, -46, 5, 5, 6), WOOL)
        + inked(fluff(-3, -42, 35, 23, 13), WOOL)
        + line("M-24-44q3-7 8-2M-10-31q4 5 8 0M-8-53q4-5 8 0", "#d9cfb6", 2.2)
        + placed(
            28,
            -57,
            both_sides(inked("M12-8Q27-13 30-1Q21 5 13 0Z", skin), flat("M17-5Q23-7 26-2Q21 0 17-2Z", PINK)),
            inked(oval(0, 2, 16, 19), skin),
            inked(fluff(0, -15, 13, 6, 8), WOOL),
            both_sides(eye(7, 0, mood=mood), cheek(10, 8, 3.4)),
            line("M-2.5 6L0 8L2.5 6", INK, 1.8),
            _mouth(mood, 9, 5),
            turn=6,
        )
    )


def snail() -> str:
    return (
        rod("M26-40L20-58M35-40L41-57", "#cfe08a", 2.4)
        + inked("M-46-2Q-30-14 16-16Q16-46 31-46Q46-46 43-20Q41-2 24-2Z", "#cfe08a")
        + inked(oval(-10, -37, 29, 28), "#ee9b4b")
        + line("M-10-37q7-1 6 6q-3 9-14 4q-10-8-2-19q11-11 24-1q11 12 2 29", "#9a5220", 3)
        + eye(28, -33)
        + eye(37, -33)
        + line("M29-25Q33-21 37-25")
    )


def hare() -> str:
    fur = "#d2a06a"
    return (
        line("M-52-44H-42M-56-32H-46M-50-20H-43", INK, 2.2, 0.5)
        + rod("M-18-22L-36-5M18-26L38-12", fur, 8)
        + inked(fluff(-32, -42, 6, 6, 6), WOOL)
        + placed(-2, -34, inked(oval(0, 0, 29, 16), fur), turn=-10)
        + inked("M22-58Q2-68-3-84Q16-84 29-60Z", fur)
        + inked("M28-60Q16-78 19-92Q35-84 35-60Z", fur)
        + line("M30-66Q25-76 24-83", PINK, 3)
        + inked("M16-50Q17-65 33-63Q46-61 51-47Q48-35 32-36Q17-37 16-50Z", fur)
        + eye(37, -52)
        + cheek(33, -44)
        + flat(oval(50, -48, 3), "#c9524b")
    )


def hen() -> str:
    return (
        inked(fluff(0, -30, 13, 9, 6), "#e5402f", 3)
        + inked("M-32 38Q-36-28 0-28Q36-28 32 38Q22 46 16 38Q8 47 0 39Q-8 47-16 38Q-22 46-32 38Z", WOOL, 3)
        + both_sides(
            inked(oval(13, -4, 11), "#dff3fb"),
            eye(13, -3, 3.8),
            cheek(21, 11, 5),
            inked(oval(4, 21, 4.5, 8), "#e5402f"),
        )
        + inked("M-10 6Q0-2 10 6L0 19Z", BEAK)
    )


def duck() -> str:
    return (
        rod("M0-30Q-2-40-9-41M2-30Q5-40 11-39", "#ffe26a", 3)
        + inked(oval(0, 4, 36, 35), "#ffe26a", 3)
        + both_sides(eye(14, -4, 3.8), cheek(25, 8, 5))
        + inked("M-20 16Q-10 12-7 5Q0 1 7 5Q10 12 20 16Q18 29 0 29Q-18 29-20 16Z", BEAK)
        + line("M-17 18Q0 24 17 18")
    )


def piglet() -> str:
    return (
        both_sides(inked("M10-26Q26-42 40-34Q42-18 31-8Z", "#f08f8f", 3))
        + inked(oval(0, 5, 38, 34), "#ffbdb8", 3)
        + inked(oval(0, 13, 15, 11), "#f58f92")
        + both_sides(eye(16, -4, 3.8), flat(oval(5.5, 13, 2.4, 3.6), INK), cheek(27, 11, 5))
        + line("M-7 29Q0 33 7 29")
    )


def cow() -> str:
    return (
        both_sides(
            inked("M13-27Q24-30 25-43Q35-30 23-19Z", HORN), inked("M25-17Q42-24 46-10Q36-1 26-6Z", "#6b5148")
        )
        + inked(box(-28, -31, 56, 62, 24), WOOL, 3)
        + flat("M3-29.5Q26-29 26.5-6V4Q4 6 3-29.5Z", "#b99a86")
        + inked(oval(0, 23, 30, 18), "#ffbdb8", 3)
        + both_sides(placed(13, -8, eye(0, 0, mood="asleep"), size=1.5), flat(oval(11, 18, 3, 4), INK))
        + line("M-9 30Q0 35 9 30")
    )


def chick() -> str:
    shell = inked("M-31-10Q-30-46 0-46Q30-46 31-10L21-19L11-9L0-20L-11-9L-21-19Z", "#fff", 3)
    return (
        inked(fluff(0, 11, 31, 29, 13), "#ffe26a", 3)
        + eye(-12, 6, 4.4)
        + eye(13, 8, 3.2)
        + both_sides(cheek(22, 18, 5))
        + inked("M-8 17Q0 11 8 17L0 28Z", BEAK)
        + placed(3, 3, shell, turn=14)
    )
