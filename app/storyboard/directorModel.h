#pragma once

#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/story/viewing.h"
#include "app/workspace/paneModel.h"
#include "core/rehearsal/aim_rates.h"

struct RateRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString gist MEMBER gist)
    Q_PROPERTY(double without MEMBER without)
    Q_PROPERTY(double directed MEMBER directed)
    Q_PROPERTY(QString sticks MEMBER sticks)

public:
    QString pointer;
    QString label;
    /// What it asks for.
    QString gist;
    /// The shares of the stories that meet it; negative if that has not been measured.
    double without = -1;
    double directed = -1;
    QString sticks = {};
};

/// The world's aims, and how often each is met with and without the director.
class DirectorModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    /// Whether the aims are on show, in place of a storyboard.
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    /// The pointer of the one that is open, or nothing.
    Q_PROPERTY(QString aim MEMBER aim_ NOTIFY changed)
    Q_PROPERTY(RowModel* rates READ rates CONSTANT)
    Q_PROPERTY(int runs MEMBER runs_ NOTIFY changed)
    Q_PROPERTY(int minutes MEMBER minutes_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    /// Whether the world has been edited since the rates were measured.
    Q_PROPERTY(bool stale READ isStale NOTIFY changed)

public:
    DirectorModel(Playback& playback, Prompt& prompt, Editor& editor, const Document& document, Navigation& navigation);

    /// The latest version of the world, and the latest that has no errors.
    void setSource(std::shared_ptr<const dramaturg::Review> latest, std::shared_ptr<const dramaturg::Review> runnable,
                   const dramaturg::Limits& limits);

    RowModel* rates() { return &rates_; }
    [[nodiscard]] bool isShown() const { return isShown_; }
    [[nodiscard]] bool isStale() const {
        return measured_ && runnable_ && measured_->rehearsal.world != runnable_->world;
    }

    Q_INVOKABLE void measure();
    /// Shows the first directed story that meets an aim or, with `stuck`, one in which it sticks.
    Q_INVOKABLE void view(int row, bool stuck);

Q_SIGNALS:
    void viewingWanted(const Viewing& viewing);

private:
    struct Measured {
        dramaturg::Rehearsal rehearsal;
        dramaturg::AimTally without;
        dramaturg::AimTally directed;
    };

    /// Empty if the aim at a place in the document was not measured.
    [[nodiscard]] dramaturg::AimId measuredAim(std::size_t place) const;
    void present();

    static constexpr int usualRuns = 20;
    static constexpr int usualMinutes = 600;

    Editor& editor_;
    Navigation& navigation_;
    std::shared_ptr<const dramaturg::Review> latest_;
    std::shared_ptr<const dramaturg::Review> runnable_;
    dramaturg::Limits limits_;
    std::shared_ptr<const Measured> measured_;
    int opening_ = 0;
    bool isShown_ = false;
    QString aim_;
    int runs_ = usualRuns;
    int minutes_ = usualMinutes;
    QString summary_;
    RowModel rates_{RateRow::staticMetaObject};
};
