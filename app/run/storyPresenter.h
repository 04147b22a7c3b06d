#pragma once

#include "app/run/proseLine.h"
#include "app/story/runPresenter.h"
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
    [[nodiscard]] int reader() const { return reader_; }
    void setReader(int reader);
    void setAsPlayer(bool asPlayer);
    /// Selects the event that is read some rows from the selected one.
    Q_INVOKABLE void selectNeighbour(int direction);

Q_SIGNALS:
    void readersChanged();

private:
    void present(const dramaturg::Snapshot* snapshot) override;

    PassageModel passages_;
    QStringList readers_;
    int reader_ = 0;
    bool asPlayer_ = false;
    int selectedRow_ = -1;
    bool showsEnd_ = true;
    QString closing_;
    /// What the passages were made for.
    std::pair<int, int> runAndReader_{-1, -1};
};
