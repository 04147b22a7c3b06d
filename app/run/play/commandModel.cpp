#include "app/run/play/commandModel.h"

#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/files/scottFreeSaves.h"
#include "app/theme/naming.h"
#include "core/formats/scott_adams/saved_game.h"
#include "core/play/typing.h"
#include "core/syntax/names.h"

#include <QDir>
#include <QQuickItem>

using namespace dramaturg;

CommandModel::CommandModel(Playback& playback, Prompt& prompt, const WorldFile& file, ChoiceMenu& menu)
    : PaneModel(playback, prompt), file_(file), menu_(menu) {
    connect(&playback, &Playback::changed, this, &CommandModel::present);
    connect(&playback, &Playback::seedChanged, this, [this] {
        waiting_.clear();
        explain(0);
    });
}

const Question* CommandModel::question() const {
    const Snapshot* now = snapshot();
    return now != nullptr && now->is_last() && now->question && now->question->takes_command ? now->question.get()
                                                                                             : nullptr;
}

void CommandModel::present() {
    if (const Question* asked = question(); asked == nullptr) {
        waiting_.clear();
        view_.clear();
    } else if (view_ = qt(asked->view); !waiting_.empty() && playback().awaitsAnswer()) {
        const Decision choice = Decision::of_command(asked->minute, waiting_.front());
        waiting_.pop_front();
        playback().answer(choice);
    }
    Q_EMIT changed();
}

void CommandModel::type(const QString& command) {
    const std::string line = command.simplified().toStdString();
    if (line.empty() || !asks()) {
        return;
    }
    const tl::expected<std::string, std::string> typed = roll_in(line) ? line : to_command(*playback().world(), line);
    if (!typed) {
        Q_EMIT prompt().announced(qt(typed.error()));
        return;
    }
    waiting_.push_back(*typed);
    explain(0);
    present();
}

QString CommandModel::recall(int back) const {
    for (const Decision& choice :
         std::span(playback().branches().branch().direction.choices).first(playback().branches().in_force()) |
             std::views::reverse) {
        if (!choice.typed.empty() && --back == 0) {
            return qt(choice.typed);
        }
    }
    return {};
}

void CommandModel::atQuestion(std::uint32_t number, const std::function<Worker::Delivery(const Story*)>& job) {
    playback().fork([number](Recording& recording) { return recording.fork_before_choice(number); },
                    [=, this](const std::shared_ptr<Story>& story) {
                        worker().submit({}, [=](Worker::Task& task) {
                            story->cancel_when([&task] { return task.cancelled.load(); });
                            return job(play_to_question(*story, number) ? story.get() : nullptr);
                        });
                    });
}

void CommandModel::explain(int choice) {
    const std::vector<Decision>& choices = playback().branches().branch().direction.choices;
    const std::string typed = choice > 0 && choice <= std::ssize(choices) ? choices[choice - 1].typed : "";
    const int ticket = ++ticket_;
    explained_ = qt(typed);
    verdict_.clear();
    attempts_.setRows(QList<AttemptRow>());
    Q_EMIT changed();
    if (typed.empty()) {
        return;
    }
    atQuestion(choice - 1, [=, this](const Story* story) -> Worker::Delivery {
        const CommandTrial trial =
            story != nullptr ? try_command(*story, typed)
                             : CommandTrial{tr("The story no longer comes to this command.").toStdString(), {}};
        QList<AttemptRow> rows;
        for (const CommandTrial::Attempt& attempt : trial.attempts) {
            rows << AttemptRow{qt(attempt.label),
                               attempt.passes ? tr("performed") : tr("passed over"),
                               attempt.passes ? tr("All that it requires held.") : qt(attempt.reason),
                               qt(attempt.test),
                               qt(attempt.pointer),
                               attempt.passes};
        }
        return [=, this] {
            if (ticket == ticket_) {
                verdict_ = qt(trial.verdict);
                attempts_.setRows(rows);
                Q_EMIT changed();
            }
        };
    });
}

void CommandModel::offerCommands(QQuickItem* anchor) {
    if (!asks()) {
        return;
    }
    atQuestion(question()->number, [this, place = QPointer(anchor)](const Story* story) -> Worker::Delivery {
        return [=, this, commands = story != nullptr ? suggest_commands(*story) : std::vector<std::string>()] {
            std::vector<ChoiceMenu::Item> items;
            items.reserve(commands.size());
            for (const std::string& command : commands) {
                items.push_back({{qt(command), {}, {}}, [=, this] { type(qt(command)); }});
            }
            items.empty() ? Q_EMIT prompt().announced(tr("No command would change anything here."))
                          : menu_.offer(place, std::move(items));
        };
    });
}

void CommandModel::chooseGameToSave() {
    if (!asks()) {
        prompt().tell(tr("There is no game to save"), tr("A game is saved at its prompt. Play it in Run first."));
        return;
    }
    atQuestion(question()->number, [this](const Story* story) -> Worker::Delivery {
        return [this, text = story != nullptr
                                 ? scott::write_saved_game(story->world(), story->state().facts)
                                 : tl::unexpected(tr("The game was stopped on the way to its prompt.").toStdString())] {
            if (!text) {
                prompt().tell(tr("The game cannot be saved for ScottFree"), qt(text.error()));
                return;
            }
            askForFileToWrite(*this, tr("Save the Game for ScottFree"), file_.folder().filePath("game"), ".sav",
                              [=, this](const QString& path) { exportText(file_, prompt(), path, *text); });
        };
    });
}

void CommandModel::chooseGameToRestore() {
    askForFileToRead(
        *this, tr("Restore a ScottFree Game"), file_.folder().path(), tr("Saved games"),
        [this](const QString& path) { restore(path); }, "*");
}

void CommandModel::restore(const QString& path) {
    if (!playback().world()) {
        return;
    }
    const Read<std::string> script = loadScottFreeSave(path, *playback().world());
    if (!script) {
        prompt().tell(tr("%1 cannot be restored").arg(QFileInfo(path).fileName()),
                      qt(capitalised(script.error().message())));
        return;
    }
    playback().branches().begin(playback().branches().branch().seed,
                                {.played = true, .interventions = {{0, *script}}, .brisk = true});
    playback().restart();
    Q_EMIT restored();
}
