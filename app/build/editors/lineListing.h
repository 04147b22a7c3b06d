#pragma once

#include "core/editing/lines/translation.h"
#include "core/editing/review.h"

#include <QString>

/// All that the Lines page knows of one version of a world. It is made off the interface thread.
struct LineListing {
    struct Facts {
        /// In small letters: all that a search looks at.
        std::string searched;
        std::size_t words = 0;
        bool isMisspelt = false;
        /// Of its first wording.
        std::string translation;
    };

    LineListing() = default;
    /// `spelt` is the code of the language whose spelling is checked: that of the translation, if there is one.
    LineListing(const dramaturg::Review& review, std::string translation, const QString& spelt);

    std::string language;
    std::vector<dramaturg::WorldLine> lines;
    std::vector<Facts> facts;
    dramaturg::TranslationState state;
    bool hasDictionary = true;
};
