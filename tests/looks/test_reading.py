import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.looks.reading import read_request


def wished(request, *feedback):
    """Each wish as "look", or "look@target"."""
    return ["@".join(filter(None, [wish.look, wish.target])) for wish in read_request(request, feedback).wishes]


def strength(request, *feedback):
    return read_request(request, feedback).wishes[0].strength


@pytest.mark.parametrize(
    ("request_", "look"),
    [
        ("make it cozier", "cozy"),
        ("add warmth", "warmer"),
        ("make it feel like winter", "winter"),
        ("like a rainy Sunday", "overcast"),
        ("make it look like an old photo", "vintage"),
        ("make it better", "enhance"),
        ("make it look like a movie", "cinematic"),
        ("make it look like evening", "evening"),
        ("light it properly", "brighter"),
        ("the right side is too dark", "brighter@right half"),
        ("MAKE IT BRIGTHER!!! 🙏", "brighter"),
        ("🌙", "night"),
        ("black and white", "black_and_white"),
        ("turn the brightness down", "darker"),
        ("cool it down", "cooler"),
        ("make this dark room cheerful", "cheerful"),
        ("change it from warm to cool", "cooler"),
        ("lift the shadows", "lift_shadows"),
        ("brighter colours", "vivid"),
        ("blur the background", "blur_background"),
        ("make it brighter too", "brighter"),
    ],
)
def test_a_request_finds_its_look(request_, look):
    assert wished(request_) == [look]
    assert not read_request(request_).unmet


@pytest.mark.parametrize(
    ("request_", "look"),
    [
        ("too dark", "brighter"),
        ("not dark enough", "darker"),
        ("it feels cold", "warmer"),
        ("make it feel cold", "cooler"),
        ("it doesn't feel cosy", "cozy"),
        ("not so gloomy", "cheerful"),
        ("remove the yellow cast", "cooler"),
        ("take some of the warmth out", "cooler"),
        ("too green", "less_green"),
        ("it looks dull", "vivid"),
        ("make it dull", "muted"),
        ("it shouldn't look so sterile", "cozy"),
    ],
)
def test_complaints_and_negations_point_the_other_way(request_, look):
    assert wished(request_) == [look]
    assert strength(request_) > 0


@pytest.mark.parametrize(
    ("darker", "too_dark"),
    [
        ("más oscura", "demasiado oscura"),
        ("plus sombre", "c'est trop sombre"),
        ("mach es dunkler", "es ist zu dunkel"),
        ("deixe mais escura", "está escura demais"),
        ("rendila più scura", "è troppo scura"),
        ("maak het donkerder", "het is te donker"),
        ("сделай темнее", "слишком темно"),
        ("przyciemnij", "za ciemne"),
        ("daha karanlık yap", "çok karanlık"),
        ("暗一点", "太暗了"),
        ("暗くして", "暗すぎる"),
        ("어둡게 해줘", "너무 어두워요"),
        ("اجعلها أغمق", "الصورة مظلمة جدا"),
        ("थोड़ा डार्क करो", "बहुत अंधेरा है"),
        ("gör den mörkare", "den är för mörk"),
        ("buat lebih gelap", "terlalu gelap"),
    ],
)
def test_other_languages_tell_a_wish_from_a_complaint(darker, too_dark):
    assert (wished(darker), wished(too_dark)) == (["darker"], ["brighter"])


def test_words_outside_the_vocabulary_are_matched_by_meaning():
    assert wished("κάνε τη φωτογραφία πιο φωτεινή") == ["brighter"]
    assert wished("make it feel frightful") == ["eerie"]


def test_degrees_set_the_strength():
    assert [strength(f"{degree} warmer") for degree in ("slightly", "10%", "", "much")] == [0.5, 0.5, 1, 1.5]


def test_less_of_a_look_without_an_opposite_is_negative():
    assert (wished("less dramatic"), strength("less dramatic")) == (["dramatic"], -1)


def test_a_limit_is_a_weak_counter_wish():
    cozy, limit = read_request("cozier but not too dark").wishes
    assert (cozy.look, cozy.strength, limit.look) == ("cozy", 1, "brighter")
    assert 0 < limit.strength < 0.5


@pytest.mark.parametrize(
    ("request_", "wishes"),
    [
        ("too dark and yellow", ["brighter", "cooler"]),
        ("make the room brighter", ["brighter"]),
        ("make the sky darker and moodier", ["darker@sky", "moody@sky"]),
        ("make the sky and the grass more vivid", ["vivid@sky", "vivid@grass"]),
        ("make the sky bluer and the grass greener", ["bluer@sky", "greener@grass"]),
        ("brighten the red car", ["brighter@car"]),
        ("brighten the cat on the sofa", ["brighter@cat"]),
        ("my sister wants it warmer", ["warmer"]),
        ("the bulbs made everything orange", ["cooler"]),
        ("brighten the tractor", ["brighter@tractor"]),
        ("the sky is dull, make it more vivid", ["vivid@sky"]),
        ("warmer, like a cabin in the woods", ["warmer", "cozy"]),
        ("haz el cielo más azul", ["bluer@sky"]),
        ("mach den Teppich wärmer", ["warmer@rug"]),
        ("얼굴을 밝게 해줘", ["brighter@face"]),
    ],
)
def test_each_wish_gets_its_own_target(request_, wishes):
    assert wished(request_) == wishes


@pytest.mark.parametrize(
    ("request_", "keep"),
    [
        ("warmer but leave the cat alone", ["cat"]),
        ("make everything except the sky warmer", ["sky"]),
        ("warmer, but not the sky", ["sky"]),
        ("warmer, and don't touch the dog or the sofa", ["dog", "sofa"]),
        ("warmer but leave the cat on the sofa and the dog alone", ["cat", "dog"]),
        ("warmer but keep it natural", []),
        ("más cálida pero no toques al gato", ["cat"]),
        ("空以外を暖かくして", ["sky"]),
    ],
)
def test_things_to_leave_alone_are_kept(request_, keep):
    reading = read_request(request_)
    assert (wished(request_), reading.keep, reading.unmet) == (["warmer"], keep, [])


def test_removing_an_unknown_thing_is_not_less_of_some_look():
    reading = read_request("entferne den Mülleimer")
    assert (reading.wishes, reading.unmet) == ([], ["entferne den Mülleimer"])


@pytest.mark.parametrize(
    ("request_", "wishes"),
    [
        ("I'd like it warmer than it is now", ["warmer"]),
        ("it came out warmer than it was", ["cooler"]),
        ("darker than I wanted", ["brighter"]),
        ("a colder version would look better on my wall", ["cooler"]),
        ("Would you mind dimming everything?", ["darker"]),
        ("Her eyesight is failing. Make it brighter", ["brighter"]),
    ],
)
def test_what_surrounds_a_wish_does_not_bend_it(request_, wishes):
    assert wished(request_) == wishes


def test_a_thing_to_keep_is_not_lost_after_a_comparison():
    assert read_request("warmer than it is with the cat left alone").keep == ["cat"]


def test_doing_without_a_thing_is_not_keeping_it():
    reading = read_request("warmer, without the chair")
    assert (reading.keep, reading.unmet) == ([], ["without the chair"])


def test_a_thing_to_keep_that_cannot_be_named_is_unmet():
    assert read_request("warmer but leave Bob alone").unmet == ["leave Bob alone"]


@pytest.mark.parametrize(
    "request_",
    [
        "add a dog",
        "add a dark horse",
        "remove the yellow car",
        "make it look like a party just ended",
        "make him smile",
        "make her happier",
        "make it snow",
        "turn it into a watercolour",
        "crop it",
        "make the car red",
        "have the woman sit down",
        "pon un perro",
        "把车变成红色",
        "asdfghjkl",
        "what is the capital of France",
        "hello",
    ],
)
def test_content_and_nonsense_give_no_wish(request_):
    reading = read_request(request_)
    assert (reading.wishes, reading.unmet) == ([], [request_])


def test_a_mixed_request_gives_its_share_and_the_rest_in_the_users_words():
    assert wished("Make it warmer and ADD a Dog") == ["warmer"]
    assert read_request("Make it warmer and ADD a Dog").unmet == ["ADD a Dog"]


def test_chatter_is_neither_a_wish_nor_unmet():
    request = (
        "Hi! I took this last winter at my aunt's and I love it. Could you make it a little brighter? Thanks so much"
    )
    assert (wished(request), read_request(request).unmet) == (["brighter"], [])


def test_kind_follows_how_much_is_left_to_guess():
    kinds = [read_request(request).kind for request in ("brighter", "it's too dark", "make it cozier")]
    assert kinds == ["explicit", "implicit", "abstract"]


def test_feedback_scales_the_earlier_wishes():
    weaker = [strength("warmer", feedback) for feedback in ("too much", "a bit less", "too warm")]
    stronger = [strength("warmer", feedback) for feedback in ("more", "not enough", "warmer")]
    assert 0 < min(weaker) <= max(weaker) < 1 < min(stronger)


@pytest.mark.parametrize(
    ("feedback", "wishes"),
    [
        ("less orange", ["cozy", "vignette", "cooler"]),
        ("no vignette", ["cozy"]),
        ("black and white instead", ["black_and_white"]),
        ("looks great", ["cozy", "vignette"]),
    ],
)
def test_feedback_adds_drops_and_replaces_wishes(feedback, wishes):
    assert wished("cozy, with a vignette", feedback) == wishes


def test_feedback_can_keep_a_thing():
    assert read_request("make it cozier", ["less orange, leave the cat"]).keep == ["cat"]


def test_known_phrases_need_no_encoder():
    code = "import sys; from abstract_edit.looks.reading import read_request as read;"
    code += "assert read('Please make the sky a bit moodier').wishes and read('add a dog').unmet;"
    subprocess.run([sys.executable, "-c", f"{code} assert 'torch' not in sys.modules"], check=True)


def test_threads_get_the_readings_that_one_thread_gets():
    requests = [f"make it feel {word} and add a gondola" for word in ("wintry", "snug", "funereal", "sunlit")]
    with ThreadPoolExecutor(4) as pool:
        assert [reading.wishes[0].look for reading in pool.map(read_request, requests)] == [
            "winter",
            "cozy",
            "gloomy",
            "sunny",
        ]


PIECES = "too not less more the a sky cat dark warmer blue like and but except keep add only , . 太 以外 gibe 🌙 -1 50%"
texts = st.text(max_size=30) | st.lists(st.sampled_from(PIECES.split()), max_size=10).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(texts, st.lists(texts, max_size=1))
def test_any_text_gives_wishes_in_range_or_says_what_is_unmet(request_, feedback):
    reading = read_request(request_, feedback)
    assert reading.wishes or reading.unmet
    assert all(0 < abs(wish.strength) <= 2 and wish.target not in reading.keep for wish in reading.wishes)
