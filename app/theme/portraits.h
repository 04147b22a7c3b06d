#pragma once

#include "core/world/portrait.h"

#include <QImage>

#include <tl/expected.hpp>

inline constexpr int portraitSide = 384;

/// A portrait as it is shown; null if it cannot be decoded.
QImage imageOf(const dramaturg::Portrait& portrait);

/// The picture in a file, made small enough to keep in a world. The error is the cause.
tl::expected<dramaturg::Portrait, QString> loadPortrait(const QString& path, int side);
