#include "app/theme/theme.h"

#include <QQmlEngine>

#include <array>

namespace {

QFont makeFont(const QString& family, QFont::StyleHint fallback, int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font(family);
    font.setStyleHint(fallback);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

Theme* Theme::of(const QObject& object) {
    static const int type = qmlTypeId("Dramaturg.App", 1, 0, "Theme");
    return qmlEngine(&object)->singletonInstance<Theme*>(type);
}

void Theme::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark) {
        Q_EMIT changed();
    }
}

QFont Theme::sans(int pixels, QFont::Weight weight) { return makeFont("Inter", QFont::SansSerif, pixels, weight); }

QFont Theme::serif(int pixels) { return makeFont("Charis SIL", QFont::Serif, pixels); }

QFont Theme::proseAside() {
    QFont font = prose();
    font.setItalic(true);
    return font;
}

QFont Theme::proseGone() {
    QFont font = prose();
    font.setStrikeOut(true);
    return font;
}

/// Without ligatures, which would show `!=` as a sign that cannot be typed.
QFont Theme::script() {
    QFont font = makeFont("JetBrains Mono", QFont::Monospace, 12);
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QColor Theme::actorColour(unsigned listed) {
    static constexpr std::array<QRgb, 8> colours{0xE9A63A, 0xDB6A3A, 0x1FA67F, 0x4A86CF,
                                                 0x6CC0F0, 0xD98BB8, 0xF0E571, 0xD9DCE2};
    return QColor::fromRgb(colours[listed % colours.size()]);
}

QColor Theme::tint(const QColor& colour, float share) const {
    const QColor base = panel();
    // The palest actors' colours would vanish into a white panel.
    constexpr int pale = 200;
    const QColor ink = !dark_ && qGray(colour.rgb()) > pale ? colour.darker(135) : colour;
    const auto mix = [share](float from, float to) { return from + ((to - from) * share); };
    return QColor::fromRgbF(mix(base.redF(), ink.redF()), mix(base.greenF(), ink.greenF()),
                            mix(base.blueF(), ink.blueF()));
}
