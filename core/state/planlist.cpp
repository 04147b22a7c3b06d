#include "core/state/planlist.h"

#include <span>

namespace dramaturg {
namespace {

std::size_t bytes_of(std::span<const Value> values) {
    std::size_t bytes = 0;
    for (const Value& value : values) {
        bytes += sizeof(Value) + value.heap_bytes();
    }
    return bytes;
}

} // namespace

std::size_t Plan::bytes() const {
    constexpr std::size_t allocation_overhead = 128;
    const std::size_t proviso =
        unless ? sizeof(Proviso) + bytes_of(unless->cast) + bytes_of(unless->chosen) + bytes_of(unless->locals) : 0;
    return sizeof(Plan) + allocation_overhead + bytes_of(cast) + proviso;
}

bool Planlist::TurnOrder::operator()(const SharedPlan& a, const SharedPlan& b) const {
    const auto rank = [](const Plan& plan) {
        return std::tuple(!is_travel(plan.verb), !plan.urgent, -plan.priority, plan.id);
    };
    return rank(*a) < rank(*b);
}

bool Planlist::is_departing(ThingId actor) const {
    for (const SharedPlan& plan : of(actor)) {
        if (plan->verb != arrive_at) {
            return plan->verb == depart_for;
        }
    }
    return false;
}

const SharedPlan& Planlist::restore(Plan&& plan) {
    ++size_;
    urgent_ += plan.urgent ? 1 : 0;
    bytes_ += plan.bytes();
    earliest_expiry_ = std::min(earliest_expiry_, plan.expiry);
    Agenda& agenda = agendas_[plan.subject().index];
    return *agenda.insert(agenda.end(), std::make_shared<const Plan>(std::move(plan)));
}

SharedPlan Planlist::remove(const SharedPlan& plan) {
    --size_;
    urgent_ -= plan->urgent ? 1 : 0;
    bytes_ -= plan->bytes();
    Agenda& agenda = agendas_[plan->subject().index];
    return std::move(agenda.extract(plan).value());
}

std::vector<SharedPlan> Planlist::remove_expired(Minute now) {
    std::vector<SharedPlan> expired;
    if (earliest_expiry_ >= now) {
        return expired;
    }
    earliest_expiry_ = never;
    for (const SharedPlan& plan : std::views::join(agendas_)) {
        if (plan->expiry < now) {
            expired.push_back(plan);
        } else {
            earliest_expiry_ = std::min(earliest_expiry_, plan->expiry);
        }
    }
    for (const SharedPlan& plan : expired) {
        remove(plan);
    }
    return expired;
}

} // namespace dramaturg
