#pragma once

#include "core/formats/storytron/glossary.h"

namespace dramaturg::stw {

/// Makes audiences of Storytron's settings for presence and witnesses. Verbs with the same settings share one.
class Audiences {
public:
    explicit Audiences(const Glossary& glossary);

    /// Its id. It is added to the world unless it is there, or built in.
    std::string add_for(const Verb& verb, Json& world);
    /// Storytron lets those in nowhere act, and see one another. That matters only if somebody starts there.
    [[nodiscard]] bool is_nowhere_peopled() const { return is_nowhere_peopled_; }

private:
    const Glossary& glossary_;
    bool is_nowhere_peopled_ = false;
    bool may_be_unconscious_ = false;
    Namer names_{"anybody", "everybody", "mental_state", "under_the_hood"};
    std::map<std::string, std::string> ids_;
};

} // namespace dramaturg::stw
