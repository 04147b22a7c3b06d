#pragma once

#include "app/forms/presenter.h"
#include "app/story/playback.h"

struct ClauseRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString field MEMBER field)
    Q_PROPERTY(QString words MEMBER words)

public:
    QString label;
    /// The pointer of a value to edit; or else `words` say what was picked.
    QString field;
    QString words;
    /// What removing it takes out.
    dramaturg::Pointer pointer;
    /// Of a clause that was picked.
    std::string key;
};

/// What one step of a pattern, or an `unless`, asks of an event.
class Clauses : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// For a log, whose verbs, tags and sockets the document does not know.
    Q_PROPERTY(Playback* playback MEMBER playback_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void offer(QQuickItem* anchor);
    /// For a clause that was picked: offers the others of its kind in its place.
    Q_INVOKABLE void offerInstead(QQuickItem* anchor, int row);
    Q_INVOKABLE void remove(int row);

private:
    void present() override;
    [[nodiscard]] bool isStep() const { return at().passes("events"); }
    [[nodiscard]] std::vector<std::string> given(const char* key) const;
    /// The sockets of its verbs or, if it is a pattern, that pattern's names.
    [[nodiscard]] std::set<std::string> sockets() const;
    /// A log's own, if one is open.
    [[nodiscard]] const dramaturg::World& sifted() const;
    /// The ids that a picked clause can have here.
    [[nodiscard]] std::vector<std::string> choices(std::string_view key) const;
    void offerName(const std::string& socket);

    Playback* playback_ = nullptr;
    RowModel rows_{ClauseRow::staticMetaObject};
};
