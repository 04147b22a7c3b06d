#pragma once

#include "core/narration/narrator.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Some paragraphs of a story, for a `ProseView` to show.
class Prose : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whatever tells the story owns it.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// The place of the passage that is marked, or -1.
    Q_PROPERTY(int selected READ selected NOTIFY selectedChanged)

public:
    struct Passage {
        enum class Style : std::uint8_t { plain, strong, command, added, gone };

        QString text;
        /// Neighbours with the same number run on.
        std::uint32_t paragraph = 0;
        Style style = Style::plain;

        friend bool operator==(const Passage&, const Passage&) = default;
    };

    [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }
    [[nodiscard]] int count() const { return static_cast<int>(passages_.size()); }
    /// Puts others in place of all but the first `kept`.
    void replace(std::size_t kept, std::vector<Passage> fresh);

    [[nodiscard]] int selected() const { return selected_; }
    void setSelected(int place);

Q_SIGNALS:
    void changed(int kept);
    void selectedChanged();

private:
    std::vector<Passage> passages_;
    int selected_ = -1;
};

/// The place of the passage that tells an event, or -1.
int placeOfPage(std::span<const dramaturg::narration::ToldPassage> passages, dramaturg::Page page);
