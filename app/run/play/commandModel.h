#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/rowModel.h"
#include "app/document/worldFile.h"
#include "app/workspace/paneModel.h"
#include "core/explain/command_trial.h"

#include <deque>

struct AttemptRow {
    Q_GADGET
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString when MEMBER when)
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString test MEMBER test)
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(bool isAnswer MEMBER isAnswer)

public:
    /// The verb, and what became of it.
    QString kind;
    QString when;
    QString words;
    QString test;
    QString pointer;
    bool isAnswer = false;
};

/// Typed commands: taking them, saying what became of one, and an adventure's saved games.
class CommandModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    /// Whether the story stands at a question that a command can answer.
    Q_PROPERTY(bool asks READ asks NOTIFY changed)
    Q_PROPERTY(bool countsMinutes READ countsMinutes NOTIFY changed)
    /// What the parser's `view` gives at that question.
    Q_PROPERTY(QString view MEMBER view_ NOTIFY changed)
    /// The command that is being explained; empty if none is.
    Q_PROPERTY(QString explained MEMBER explained_ NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)
    Q_PROPERTY(RowModel* attempts READ attempts CONSTANT)

public:
    CommandModel(Playback& playback, Prompt& prompt, const WorldFile& file, ChoiceMenu& menu);

    [[nodiscard]] bool asks() const { return question() != nullptr; }
    [[nodiscard]] bool countsMinutes() const {
        return !playback().world() || playback().world()->player.counts_minutes;
    }
    RowModel* attempts() { return &attempts_; }

    /// One that is typed before the last has been played waits its turn.
    Q_INVOKABLE void type(const QString& command);
    /// The command so many back from the newest, which is 1; empty beyond the first.
    Q_INVOKABLE [[nodiscard]] QString recall(int back) const;
    /// By the number, from 1, of its choice. With 0 the explanation goes.
    Q_INVOKABLE void explain(int choice);
    Q_INVOKABLE void offerCommands(QQuickItem* anchor);

    Q_INVOKABLE void chooseGameToSave();
    Q_INVOKABLE void chooseGameToRestore();

Q_SIGNALS:
    void restored();

private:
    /// Runs a job on the story as it stands at a question. That is null if it does not come there.
    void atQuestion(std::uint32_t number, const std::function<Worker::Delivery(const dramaturg::Story*)>& job);
    [[nodiscard]] const dramaturg::Question* question() const;

    void present();
    void restore(const QString& path);

    const WorldFile& file_;
    ChoiceMenu& menu_;
    std::deque<std::string> waiting_;
    QString view_;
    QString explained_;
    QString verdict_;
    int ticket_ = 0;
    RowModel attempts_{AttemptRow::staticMetaObject};
};
