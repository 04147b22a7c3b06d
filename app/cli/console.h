#pragma once

#include "app/cli/inputs.h"
#include "core/play/menu.h"
#include "core/play/recording.h"

#include "core/prose/reading.h"
#include <QStringList>
#include <QTextStream>

namespace dramaturg::cli {

/// A story in the terminal. It reads a line for each question: a command, a menu's entry, or a word to the console.
class Console {
public:
    /// `source` is the file that the lines come from; empty for the terminal. The story is brought to where it was
    /// left, and is never played past `minutes`.
    Console(const OpenStory& open, QTextStream& input, std::string source, Minute minutes);

    /// Plays until the story ends, its minutes are up or the input runs out. False if a file has a line that fits
    /// nothing.
    bool play();

    [[nodiscard]] const Story& story() const { return recording_->story(); }
    [[nodiscard]] const Branches& branches() const { return branches_; }
    [[nodiscard]] bool hasAnswered() const { return hasAnswered_; }
    [[nodiscard]] bool hasGoneBack() const { return hasGoneBack_; }

private:
    enum class Reply : std::uint8_t { answered, left, refused };

    void start();
    void playOn();
    void tellNews();
    void tellEnding() const;
    void tellSurroundings(const Question& question);
    void tellWhy(std::uint32_t answered) const;
    /// Null at the end.
    QString nextLine();
    /// For a game that was saved after its end: tells whether the player takes the last choice back.
    bool offerWayBack();
    void goBack(std::uint32_t answered, bool isInWords);
    /// The next line that is neither blank nor a comment; null at the end.
    QString readLine();
    Reply ask(const Question& question);
    /// Nothing if the line is not meant for the console.
    std::optional<Reply> heed(const Question& question, const QString& line, bool isInWords);
    Reply answer(const Question& question, const Decision& choice);
    Reply type(const Question& question, const std::string& line);
    /// Tells whether that ends the game, as it does for a file.
    [[nodiscard]] bool refuse(const std::string& advice) const;

    const OpenStory& open_;
    const World& world_;
    QTextStream& input_;
    std::string source_;
    Minute minutes_;
    int line_ = 0;
    /// Lines that have been read and not yet taken.
    QStringList ahead_;
    Branches branches_;
    std::unique_ptr<Recording> recording_;
    Bookmark bookmark_;
    bool hasTold_ = false;
    bool hasAnswered_ = false;
    bool hasGoneBack_ = false;
    std::string surroundings_;
};

} // namespace dramaturg::cli
