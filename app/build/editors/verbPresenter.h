#pragma once

#include "app/forms/presenter.h"

/// A word of a verb's sentence, or a chip for what is in braces.
struct SentenceRow {
    Q_GADGET
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString type MEMBER type)
    Q_PROPERTY(QString socket MEMBER socket)
    Q_PROPERTY(bool isChip MEMBER isChip)
    Q_PROPERTY(bool spaced MEMBER spaced)

public:
    QString words;
    QString type = {};
    /// The pointer of the socket, if the chip is one.
    QString socket = {};
    bool isChip = false;
    /// Whether a space follows.
    bool spaced = false;
};

class VerbPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* sentence READ sentence CONSTANT)
    /// Chips for the sockets that the sentence has none for.
    Q_PROPERTY(RowModel* otherSockets READ otherSockets CONSTANT)
    /// The pointer of the text that the sentence shows.
    Q_PROPERTY(QString textPointer MEMBER textPointer_ NOTIFY changed)
    Q_PROPERTY(QString audience MEMBER audience_ NOTIFY changed)
    Q_PROPERTY(QString timing MEMBER timing_ NOTIFY changed)
    /// Whether it has nothing yet but a name.
    Q_PROPERTY(bool isBlank MEMBER isBlank_ NOTIFY changed)
    Q_PROPERTY(bool isTravel MEMBER isTravel_ NOTIFY changed)
    /// What its behaviour adds to its requirements and its effects, in words, a line for each.
    Q_PROPERTY(QString derivedRequirements MEMBER derivedRequirements_ NOTIFY changed)
    Q_PROPERTY(QString derivedEffects MEMBER derivedEffects_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* sentence() { return &sentence_; }
    RowModel* otherSockets() { return &otherSockets_; }
    Q_INVOKABLE void offerSocket(QQuickItem* anchor);

private:
    void present() override;
    void presentSentence();
    void presentDerived();
    [[nodiscard]] std::string firstText() const;
    void addSocket(const std::string& type);

    RowModel sentence_{SentenceRow::staticMetaObject};
    RowModel otherSockets_{SentenceRow::staticMetaObject};
    QString audience_;
    QString textPointer_;
    QString timing_;
    bool isBlank_ = false;
    bool isTravel_ = false;
    QString derivedRequirements_;
    QString derivedEffects_;
};
