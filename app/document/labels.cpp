#include "app/document/labels.h"

#include "app/theme/naming.h"
#include "core/syntax/names.h"
#include "core/world/file/step_label.h"
#include "core/world/kinds/catalogue.h"

#include <nlohmann/json.hpp>

using namespace dramaturg;

QString labelAt(const Json& document, const Pointer& pointer) {
    const Json& definition = value_at(document, pointer);
    if (const Shape* shape = shape_at(pointer); shape != nullptr && shape->noun == "scheme_step") {
        return qt(step_label(definition)).simplified();
    }
    if (const Shape* shape = shape_at(pointer); shape != nullptr && shape->noun == "wording") {
        return QObject::tr("wording %1").arg(pointer.place() + 1);
    }
    const std::string label =
        label_of(definition) + to_words(definition.contains("id") ? "" : text_in(definition, "verb"));
    const QString unnamed = pointer.parent().ends_with("/beats") ? QObject::tr("beat %1") : QObject::tr("row %1");
    return label.empty() ? unnamed.arg(pointer.place() + 1) : qt(label).simplified();
}

QString placeAt(const Json& document, const Pointer& pointer) {
    QStringList parts;
    const std::vector<std::string> keys = pointer.keys();
    for (std::size_t depth = 1; depth <= keys.size(); ++depth) {
        const Pointer at = pointer.outer(depth);
        const bool isListed = value_at(document, at.parent()).is_array();
        if (isListed && value_at(document, at).is_object()) {
            parts.last() = labelAt(document, at);
        } else if (!isListed) {
            parts << qt(capitalised(to_words(keys[depth - 1])));
        } else if (value_at(document, at.parent()).size() > 1) {
            parts << labelAt(document, at);
        }
    }
    return parts.isEmpty() ? qt(kind_at("").plural) : parts.join(" › ");
}

Badge badgeAt(const Json& document, const Pointer& pointer) {
    const auto place = pointer.parent() == "/actors" ? as_index(pointer.last()) : std::nullopt;
    const Json& actor = value_at(document, pointer);
    return place ? makeBadge(label_of(actor), static_cast<unsigned>(colour_of(actor, *place))) : Badge();
}
