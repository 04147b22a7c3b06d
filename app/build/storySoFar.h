#pragma once

#include "app/controls/rowModel.h"
#include "app/document/reviewer.h"
#include "app/story/prose.h"
#include "core/editing/story_preview.h"

struct StoryLineRow {
    Q_GADGET
    Q_PROPERTY(int minute MEMBER minute)
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString verb MEMBER verb)
    Q_PROPERTY(bool isNew MEMBER isNew)
    Q_PROPERTY(bool isGone MEMBER isGone)

public:
    int minute = 0;
    QString words;
    QString verb;
    bool isNew = false;
    bool isGone = false;
};

/// The start of the story, told again after each edit, with the lines that the last step changed.
class StorySoFar : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(RowModel* lines READ lines CONSTANT)
    Q_PROPERTY(Prose* prose READ prose CONSTANT)
    /// The first passage of the prose that changed, or -1.
    Q_PROPERTY(int firstChangedPassage MEMBER firstChangedPassage_ NOTIFY told)
    Q_PROPERTY(int changes MEMBER changes_ NOTIFY told)
    /// The row of the first line that changed, or -1.
    Q_PROPERTY(int firstChange MEMBER firstChange_ NOTIFY told)
    Q_PROPERTY(QString closing MEMBER closing_ NOTIFY told)

public:
    StorySoFar(const Document& document, const Reviewer& reviewer);

    RowModel* lines() { return &lines_; }
    Prose* prose() { return &prose_; }
    /// The pointer of the verb that a passage tells of, if any.
    Q_INVOKABLE [[nodiscard]] QString verbOf(int passage) const { return verbs_.value(passage); }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    /// The world that was last told, or null, and its scripts that failed.
    [[nodiscard]] const dramaturg::World* world() const { return world_.get(); }
    [[nodiscard]] const std::vector<dramaturg::Failure>& failures() const { return preview_.failures; }

    /// Forgets the story, for another world's.
    void reset();
    void setRun(std::uint64_t seed, const dramaturg::Limits& limits, const dramaturg::Direction& direction);

Q_SIGNALS:
    void told();
    void failed(const QString& cause);

private:
    using Rows = std::vector<dramaturg::StoryPreview::Row>;

    void tell();
    void show(const Rows& rows, const Rows& passages);
    void showProse(const Rows& passages);

    const Document& document_;
    const Reviewer& reviewer_;
    std::uint64_t seed_ = 1;
    dramaturg::Limits limits_;
    dramaturg::Direction direction_;

    std::shared_ptr<const dramaturg::World> world_;
    dramaturg::StoryPreview preview_;
    /// The story before the step that `preview_` is of; nothing if there is none to compare with.
    std::optional<dramaturg::StoryPreview> earlier_;
    int step_ = -1;
    int telling_ = 0;

    RowModel lines_{StoryLineRow::staticMetaObject};
    Prose prose_;
    QStringList verbs_;
    int firstChangedPassage_ = -1;
    int changes_ = 0;
    int firstChange_ = -1;
    QString closing_;
    Worker worker_;
};
