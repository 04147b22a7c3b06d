#pragma once

#include "core/world/hash_map.h"

#include <QHash>
#include <QMutex>
#include <QStringList>

#include <memory>

class Hunspell;

/// A word that is not known, as places in a `QString`.
struct Misspelling {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// The system's Hunspell dictionaries for one language. Any thread may use it.
class Dictionary {
public:
    /// It is read when it is first asked for, and lasts as long as the program. "en" takes a word of any English.
    static Dictionary& of(const QString& language);

    explicit Dictionary(const QString& language);
    Dictionary(const Dictionary&) = delete;
    Dictionary& operator=(const Dictionary&) = delete;
    ~Dictionary();

    /// If so, it finds no fault.
    [[nodiscard]] bool isMissing() const { return spellers_.empty(); }
    /// In a template or a plain text, or else in the texts of a script. `own` are further words, in small letters.
    QList<Misspelling> check(const QString& text, bool isScript, const dramaturg::HashSet<std::string>& own);
    QStringList suggest(const QString& word);

private:
    bool knows(const QString& word);

    std::vector<std::unique_ptr<Hunspell>> spellers_;
    QHash<QString, bool> known_;
    QMutex mutex_;
};
