#include "app/forms/asking.h"

#include "app/theme/naming.h"

using namespace dramaturg;

void askWhich(const Editor& editor, Prompt& prompt, const QString& question, const QString& detail,
              Prompt::Answer first, Prompt::Answer second) {
    const auto isCurrent = [&editor, revision = editor.revision()] { return editor.revision() == revision; };
    for (Prompt::Answer* answer : {&first, &second}) {
        answer->action = [isCurrent, action = answer->action] {
            if (isCurrent()) {
                action();
            }
        };
    }
    QTimer::singleShot(0, &prompt, [=, &prompt] {
        if (isCurrent()) {
            prompt.ask(question, detail, first, second);
        }
    });
}

QString describeReadings(const std::vector<double>& readings) {
    return Prompt::tr("%1 or %2? Press Enter to choose.")
        .arg(qt(show_number(readings.at(0))), qt(show_number(readings.at(1))));
}

void askWhichNumber(const Editor& editor, Prompt& prompt, const QString& typed, const std::vector<double>& readings,
                    const std::function<void(const std::string&)>& take) {
    const auto answer = [&](double number) {
        return Prompt::Answer{qt(show_number(number)), [=] { take(show_number(number)); }};
    };
    const Prompt::Answer first = answer(readings.at(0));
    const Prompt::Answer second = answer(readings.at(1));
    askWhich(editor, prompt, Prompt::tr("Does “%1” mean %2 or %3?").arg(typed.trimmed(), first.label, second.label),
             Prompt::tr("The comma may set off thousands or decimals."), first, second);
}
