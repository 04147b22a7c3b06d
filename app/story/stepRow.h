#pragma once

#include "app/theme/badge.h"

#include <span>

/// One line of a scheme's tree, in its editor or in the run.
struct StepRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(int depth MEMBER depth)
    Q_PROPERTY(bool running MEMBER running)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(int severity MEMBER severity)
    Q_PROPERTY(bool adds MEMBER adds)
    Q_PROPERTY(Badge actor MEMBER actor)

public:
    QString pointer;
    QString label;
    /// Empty for a heading.
    QString glyph = {};
    int depth = 0;
    bool running = false;
    QString note = {};
    int severity = 0;
    /// Whether it is the end of the list at `pointer`, where a step can be added.
    bool adds = false;
    /// Set on the line that heads a scheme in the run.
    Badge actor = {};
};

/// A kind of step, as the interface speaks of it.
struct StepKind {
    QString name;
    QString purpose;
    QString glyph;
};

/// By `SchemeStep::Kind`.
std::span<const StepKind> stepKinds();
