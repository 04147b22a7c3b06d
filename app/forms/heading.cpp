#include "app/forms/heading.h"

#include "app/document/kinds.h"
#include "app/theme/naming.h"
#include "core/editing/catalogue.h"

using namespace dramaturg;

void Heading::present() {
    const ListKind& kind = kindAt(at());
    list_ = qt(kind.key);
    plural_ = kind.plural;
    singular_ = kind.singular;
    purpose_ = kind.purpose;
    isDefinition_ = at().outer(1) != at();
    identifier_ = qt(text_in(value(), "id"));
    title_ = Commands::isTitledByName(at()) ? qt(label_of(value())) : QString(identifier_).replace('_', ' ');
    actor_ = badgeAt(json(), at());
}
