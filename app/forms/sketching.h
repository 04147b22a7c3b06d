#pragma once

#include "app/controls/choiceMenu.h"
#include "core/editing/storyboards.h"

/// A socket of an event that is being sketched.
struct SocketRow {
    Q_GADGET
    Q_PROPERTY(QString socket MEMBER socket)
    Q_PROPERTY(QString word MEMBER word)
    Q_PROPERTY(bool choosable MEMBER choosable)

public:
    QString socket;
    /// Empty if it is open.
    QString word;
    bool choosable = false;
};

QList<SocketRow> socketRows(const dramaturg::Json& document, const dramaturg::Json& sketch);

/// Is given a sketch as a menu's choice has changed it.
using Resketch = std::function<void(const dramaturg::Json&)>;

/// The verbs that can be sketched, with those of a lexicon first and, with `only`, alone.
std::vector<dramaturg::Listed> sketchableVerbs(const dramaturg::Json& document, const std::string& lexicon, bool only);
std::vector<ChoiceMenu::Item> verbItems(const dramaturg::Json& document, std::span<const dramaturg::Listed> verbs,
                                        const dramaturg::Json& sketch, const Resketch& then);
/// What can fill the socket at a place, and leaving it open.
std::vector<ChoiceMenu::Item> wordItems(const dramaturg::Json& document, const dramaturg::Json& sketch, int place,
                                        const Resketch& then);
