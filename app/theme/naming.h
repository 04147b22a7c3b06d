#pragma once

#include "app/theme/badge.h"
#include "core/world/world.h"

#include <QLocale>
#include <concepts>

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

/// QML holds a pointer as its text. The template keeps a literal from being taken for one.
template <std::same_as<dramaturg::Pointer> Pointer> QString qt(const Pointer& pointer) { return qt(pointer.text()); }
inline dramaturg::Pointer toPointer(const QString& text) { return dramaturg::Pointer(text.toStdString()); }

/// "1,000"
inline QString numeral(std::uint64_t count) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

QColor colourOf(const dramaturg::World& world, dramaturg::ThingId actor);

/// The statuses of one slot share a colour.
QColor colourOf(const dramaturg::World& world, dramaturg::WordId status);

/// `colour` is a place in the palette.
Badge makeBadge(std::string_view name, unsigned colour);

QImage portraitOf(const dramaturg::World& world, dramaturg::ThingId thing);

/// The badge of an actor; for anything else an empty one.
Badge badgeOf(const dramaturg::World& world, dramaturg::ThingId thing);

/// A thing's name as a heading: "The taproom".
QString titleOf(const dramaturg::World& world, dramaturg::ThingId thing);
