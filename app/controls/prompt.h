#pragma once

#include "app/controls/provided.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

/// How the program tells the author something, or asks.
class Prompt : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    struct Answer {
        QString label;
        std::function<void()> action;
    };

    explicit Prompt(QObject* parent) : QObject(parent) {}
    static Prompt* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Prompt>(engine); }

    void tell(const QString& title, const QString& message) { ask(title, message, {}); }
    /// For a job that has thrown.
    void tellFailure(const QString& cause) { tell(tr("Dramaturg could not finish that"), cause); }
    /// Cancel is always an answer too.
    void ask(const QString& title, const QString& message, Answer first, Answer second = {}) {
        answers_ = {std::move(first), std::move(second)};
        Q_EMIT asked(title, message, answers_[0].label, answers_[1].label);
    }
    void askToReplace(const QString& fileName, std::function<void()> replace) {
        ask(tr("Replace %1?").arg(fileName), tr("A file of that name is already there. What it holds will be lost."),
            {tr("Replace"), std::move(replace)});
    }
    Q_INVOKABLE void answer(int which) {
        if (const Answer given = std::exchange(answers_, {}).at(which); given.action) {
            given.action();
        }
    }

Q_SIGNALS:
    void asked(const QString& title, const QString& message, const QString& first, const QString& second);
    /// News that needs no answer.
    void announced(const QString& message);

private:
    std::array<Answer, 2> answers_;
};
