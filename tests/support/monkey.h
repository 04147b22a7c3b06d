#pragma once

#include "tests/support/author.h"
#include "tests/support/lockstep.h"

#include <QRandomGenerator>

#include <optional>

/// Does things at random in an author's window, with mouse and keys. If the program dies meanwhile, its last words are
/// the seed and the action. With `DRAMATURG_MONKEY_TRACE` set, it prints each action before it does it.
class Monkey {
public:
    enum class Pace {
        /// The seed also decides how much time passes, and how far each worker gets, between two actions.
        Lockstep,
        /// The workers and the clock run freely, so a job can be cancelled halfway, and a seed does not repeat.
        Unwaiting
    };

    /// Opens the world in a file, and does so again whenever it has closed it.
    Monkey(const Author& author, QString path, quint32 seed, Pace pace);
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;
    ~Monkey();

    void act();
    /// Stops the story, has fields give up what is half typed in them, and waits for the workers.
    void rest();

    /// A line for each action: its number, how it found the window, and what it did to which item.
    [[nodiscard]] const QStringList& trace() const { return trace_; }
    /// The seed and the latest action.
    [[nodiscard]] QString whereabouts() const;
    /// How many actions came while a job's result was outstanding.
    [[nodiscard]] int interruptions() const { return interruptions_; }

private:
    template <class Item> Item oneOf(const QList<Item>& items) { return items[luck_.bounded(items.size())]; }
    bool chance(int percent) { return luck_.bounded(100) < percent; }

    void note(const QString& deed);
    void open();
    void awaitWorkers();
    void keepRehearsalsShort();
    void roam();
    void play();
    void point();
    [[nodiscard]] QPoint pointIn(const QQuickItem* item);
    void click(const QQuickItem* item);
    void press(const QString& keys);
    void type(const QString& text);
    void wait();

    const Author& author_;
    QQuickWindow& window_;
    QString path_;
    quint32 seed_;
    QRandomGenerator luck_;
    std::optional<Lockstep> lockstep_;
    QObject listener_;
    QStringList trace_;
    int interruptions_ = 0;
    /// For a spell of actions: whether it plays the protagonist, whether it mostly acts before the next frame is drawn,
    /// and the chance that a worker takes a step.
    bool plays_ = false;
    bool hurries_ = false;
    int diligence_ = 100;
};
