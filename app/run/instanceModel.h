#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/theme/badge.h"
#include "app/workspace/paneModel.h"

struct InstanceRow {
    Q_GADGET
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(QString verb MEMBER verb)
    Q_PROPERTY(Badge actor MEMBER actor)

public:
    QString sentence;
    QString verb;
    Badge actor;
    /// The what-if that stages it.
    QString script;
};

/// The events of a lexicon that could happen in the minute after the one on show.
class InstanceModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    /// The list is worked out only while this is set.
    Q_PROPERTY(bool active MEMBER active_ WRITE setActive NOTIFY changed)
    /// Each is empty for any.
    Q_PROPERTY(QString lexicon READ lexicon NOTIFY changed)
    Q_PROPERTY(QString verb READ verb NOTIFY changed)
    /// Of the verb, if one is chosen.
    Q_PROPERTY(RowModel* sockets READ sockets CONSTANT)
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// The minute that the rows are of.
    Q_PROPERTY(int minute MEMBER minute_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    InstanceModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu);

    void setActive(bool active);
    [[nodiscard]] QString lexicon() const;
    [[nodiscard]] QString verb() const;
    RowModel* sockets() { return &sockets_; }
    RowModel* rows() { return &rows_; }

    Q_INVOKABLE void offerLexicons(QQuickItem* anchor);
    Q_INVOKABLE void offerVerbs(QQuickItem* anchor);
    Q_INVOKABLE void offerWords(QQuickItem* anchor, int socket);
    Q_INVOKABLE [[nodiscard]] QString scriptOf(int row) const { return rows_.at<InstanceRow>(row).script; }

private:
    void narrow(const std::string& lexicon, const dramaturg::Json& sketch);
    void list();
    void listFrom(const std::shared_ptr<dramaturg::Story>& story, dramaturg::Minute minute);

    const Editor& editor_;
    ChoiceMenu& menu_;
    bool active_ = false;
    std::string lexicon_;
    dramaturg::Json sketch_;
    /// The run and the minute that were last asked about.
    std::pair<int, int> asked_{-1, 0};
    int ticket_ = 0;
    int minute_ = 0;
    QString summary_;
    RowModel sockets_;
    RowModel rows_{InstanceRow::staticMetaObject};
};
