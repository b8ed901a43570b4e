import json

import numpy as np
import pytest
from PIL import Image

import ghostball

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def picture(root):
    return root / "examples/table.jpg"


def test_a_path_and_its_bytes_give_what_the_command_prints(picture, command):
    printed = json.loads(command("photo", picture, "--table", "9ft", "--json").stdout)
    assert ghostball.photo(picture, "9ft") == ghostball.photo(picture.read_bytes(), "9ft") == printed


def test_pixels_give_a_scene_that_plays(picture):
    from_file = ghostball.photo(picture, "9ft", rules="nine-ball", details=True, svg=True)
    assert "<image" in from_file["svg"]
    image, expected = Image.open(picture), ghostball.Scene(from_file)
    for pixels in image, np.asfortranarray(image.convert("RGBA")):
        scene = ghostball.photo(pixels, "9ft", rules="nine-ball", corners=from_file["photo"]["corners"])
        np.testing.assert_allclose(ghostball.Scene(scene).positions, expected.positions, atol=0.01)
    assert ghostball.simulate(from_file, speed=2, aim_ball=1).ended == "settled"


@pytest.mark.parametrize(
    ("image", "cause"),
    [(np.zeros((99, 99, 3)), "uint8"), (np.zeros((99, 99, 3), np.uint8), "no table"), (b"GIF89a", "neither")],
)
def test_what_shows_no_table_is_refused(image, cause):
    with pytest.raises(ValueError, match=cause):
        ghostball.photo(image, "9ft")
