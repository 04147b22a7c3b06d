#pragma once

#include <QRandomGenerator>

/// The chance that is no part of a story, for the interface thread. Unlike Qt's global generator, a test can seed it.
inline QRandomGenerator& dice() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}
