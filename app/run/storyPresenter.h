#pragma once

#include "app/run/proseLine.h"
#include "app/story/prose.h"
#include "app/story/runPresenter.h"
#include "core/narration/serial.h"
#include "core/prose/reading.h"

#include <QAbstractListModel>

/// The passages of a story. Their text is made only when a view asks for it, so a million cost little.
class PassageModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// Shows the story up to `snapshot`. With `afresh` false, the rows that it has are of the same run and reader.
    void show(const std::shared_ptr<const dramaturg::Snapshot>& snapshot, dramaturg::ThingId reader, bool afresh);
    /// The row at which an event is read, or -1.
    [[nodiscard]] int rowOf(dramaturg::Page page) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(passages_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    [[nodiscard]] Sentence sentence(const dramaturg::Passage& passage) const;

    std::shared_ptr<const dramaturg::Snapshot> snapshot_;
    std::vector<dramaturg::Passage> passages_;
    dramaturg::ThingId reader_;
    bool addressesPlayer_ = false;
};

/// The story as prose, for the author or as known to one actor.
class StoryPresenter : public RunPresenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QAbstractListModel* passages READ passages CONSTANT)
    Q_PROPERTY(Prose* prose READ prose CONSTANT)
    /// Whether the author wants the log. An adventure's player gets it anyway, since it is their transcript.
    Q_PROPERTY(bool prefersLog MEMBER prefersLog_ WRITE setPrefersLog NOTIFY changed)
    Q_PROPERTY(bool isTranscript MEMBER isTranscript_ NOTIFY changed)
    /// Whether the prose leaves out the start of the story.
    Q_PROPERTY(bool isAbridged READ isAbridged NOTIFY changed)
    Q_PROPERTY(QStringList readers MEMBER readers_ NOTIFY readersChanged)
    /// A place in `readers`; 0 is the author.
    Q_PROPERTY(int reader READ reader WRITE setReader NOTIFY changed)
    /// Whether the player is the reader, whoever has been picked.
    Q_PROPERTY(bool asPlayer MEMBER asPlayer_ WRITE setAsPlayer NOTIFY changed)
    Q_PROPERTY(int selectedRow MEMBER selectedRow_ NOTIFY changed)
    /// Whether the view belongs at the newest passage, and not at the selected one.
    Q_PROPERTY(bool showsEnd MEMBER showsEnd_ NOTIFY changed)
    /// A line to go under the last passage.
    Q_PROPERTY(QString closing MEMBER closing_ NOTIFY changed)

public:
    using RunPresenter::RunPresenter;

    QAbstractListModel* passages() { return &passages_; }
    Prose* prose() { return &prose_; }
    void setPrefersLog(bool prefers);
    [[nodiscard]] bool isAbridged() const { return serial_ && serial_->is_abridged(); }
    /// For a passage of the prose: the event that it tells, and the choice that it echoes; 0 if there is none.
    Q_INVOKABLE [[nodiscard]] int pageOf(int passage) const;
    Q_INVOKABLE [[nodiscard]] int choiceOf(int passage) const;
    [[nodiscard]] int reader() const { return reader_; }
    void setReader(int reader);
    void setAsPlayer(bool asPlayer);
    /// Selects the event that is read some rows from the selected one.
    Q_INVOKABLE void selectNeighbour(int direction);

Q_SIGNALS:
    void readersChanged();

private:
    void present(const dramaturg::Snapshot* snapshot) override;
    void narrate(const dramaturg::Snapshot* snapshot, bool afresh);
    [[nodiscard]] const dramaturg::narration::ToldPassage* told(int passage) const;

    PassageModel passages_;
    Prose prose_;
    /// The world is the one that the serial reads.
    std::shared_ptr<const dramaturg::World> world_;
    std::optional<dramaturg::narration::Serial> serial_;
    bool prefersLog_ = false;
    bool isTranscript_ = false;
    QStringList readers_;
    int reader_ = 0;
    bool asPlayer_ = false;
    int selectedRow_ = -1;
    bool showsEnd_ = true;
    QString closing_;
    /// What the passages were made for.
    std::pair<int, int> runAndReader_{-1, -1};
};
