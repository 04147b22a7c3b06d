#include "core/world/status_instance.h"

namespace dramaturg {

Value StatusInstance::to_value() const {
    return Value::of_instance({Value(status), Value(bearer), source, value, Value::of_number(given),
                               Value::of_event(cause), Value::of_number(until), Value(turn),
                               Value::of_number(phase.index)});
}

StatusInstance StatusInstance::of(const Value& instance) {
    const std::vector<Value>& parts = instance.list();
    return {parts[0].word(),
            parts[1].thing(),
            parts[2],
            parts[3],
            static_cast<Minute>(parts[4].number()),
            parts[5].page(),
            static_cast<Minute>(parts[6].number()),
            parts[7].thing(),
            {static_cast<std::uint32_t>(parts[8].number())}};
}

} // namespace dramaturg
