#pragma once

#include "core/world/file/json_reader.h"
#include "core/world/world.h"

#include <span>

namespace dramaturg {

/// An audience tried on a few actors by the engine's own tests, with the traits that they start with.
class AudienceTrial {
public:
    struct Figure {
        ThingId actor;
        /// "subject", "object", "a bystander".
        std::string part;
        bool is_spy = false;
    };
    struct Placing {
        bool on_stage = true;
        bool conscious = true;
    };
    struct Outcome {
        /// Why the verb must wait; empty if it may happen.
        std::string obstacle;
        /// For each figure.
        std::vector<bool> learns;
    };

    /// Nothing if the audience, or something that it reads, has errors.
    static std::optional<AudienceTrial> make(const Json& document, const std::string& audience);

    [[nodiscard]] const World& world() const { return *world_; }
    /// The subject is the first.
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }
    [[nodiscard]] Outcome judge(std::span<const Placing> placings) const;
    /// A placing in which the verb may happen, with as many on stage as it allows.
    [[nodiscard]] std::vector<Placing> fitting_placing() const;

private:
    [[nodiscard]] ThingId playing(std::string_view part) const;

    std::shared_ptr<const World> world_;
    std::vector<Figure> figures_;
};

} // namespace dramaturg
