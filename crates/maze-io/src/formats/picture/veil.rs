//! Lifts the patch of light that shows what an agent can see. Under it, wall and floor are both blended
//! with white by the same share.

use image::RgbImage;

use super::{colour::Colour, mask::Mask, rect::Rect};

/// The square of the most that two pixels of one flat colour are apart.
const ALIKE: i32 = 8 * 8;

/// Gives the veiled parts of `image` their own colours, and tells whether it had any.
pub(super) fn lift(image: &mut RgbImage) -> bool {
    let Some(shades @ [a, b, ..]) = four_shades(image).and_then(paired) else { return false };
    let [on_a, on_b] = [0, 1].map(|own| {
        Mask::from_fn(Rect::of(image).size(), |at| {
            let colour = Colour::at(image, at);
            let nearest = (0..4).min_by_key(|&it| shades[it].apart(colour));
            nearest.is_some_and(|it| it % 2 == own && shades[it].is_like(colour))
        })
    });
    // A faint line between tiles may be lit to the very colour of the walls.
    let solid_b = on_b.inverse().out_of_reach(1);
    for at @ [row, col] in on_a.or(&on_b).pixels() {
        image[(col as u32, row as u32)].0 = if solid_b.has(at) { b.0 } else { a.0 };
    }
    true
}

/// The flat colours, if four are nearly all of them.
fn four_shades(image: &RgbImage) -> Option<[Colour; 4]> {
    let mut rest = Colour::flat_sample(image, Rect::of(image), ALIKE);
    let sampled = rest.len();
    let mut next = || {
        let sample = || rest.iter().copied().step_by(rest.len() / 100 + 1);
        let shade =
            sample().max_by_key(|it| sample().filter(|other| it.apart(*other) <= ALIKE).count())?;
        rest.retain(|it| it.apart(shade) > ALIKE);
        Some(shade)
    };
    let shades = [next()?, next()?, next()?, next()?];
    (rest.len() * 20 <= sampled).then_some(shades)
}

/// `shades` as two colours and then the same two under one veil, if they can be.
fn paired(mut shades: [Colour; 4]) -> Option<[Colour; 4]> {
    shades.sort_by_key(|it| it.lightness());
    let [darkest, second, third, lightest] = shades;
    // Grey walls on black are a blend with white too, so the fainter blend is the veil.
    let pairings = [[darkest, third, second, lightest], [darkest, second, third, lightest]];
    pairings.into_iter().find(|&[a, b, veiled_a, veiled_b]| {
        let percent = (veiled_a.lightness() - a.lightness()) * 100 / (255 - a.lightness()).max(1);
        let lit = |it: Colour| {
            Colour(it.0.map(|part| part + (i32::from(255 - part) * percent / 100) as u8))
        };
        (15..=50).contains(&percent)
            && !a.is_like(b)
            && lit(a).apart(veiled_a) <= ALIKE / 2
            && lit(b).apart(veiled_b) <= ALIKE / 2
    })
}
