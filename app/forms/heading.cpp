#include "app/forms/heading.h"

#include "app/document/labels.h"
#include "app/theme/naming.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/kinds/kind.h"

using namespace dramaturg;

void Heading::present() {
    const DefinitionKind& kind = kind_at(at());
    list_ = qt(kind.key);
    plural_ = at() == Navigation::linesPage() ? tr("Lines") : qt(kind.plural);
    singular_ = qt(kind.singular);
    purpose_ = qt(kind.purpose);
    isDefinition_ = at().outer(1) != at();
    identifier_ = qt(text_in(value(), "id"));
    title_ = Commands::isTitledByName(at()) ? qt(label_of(value())) : QString(identifier_).replace('_', ' ');
    actor_ = badgeAt(json(), at());
}

QString Heading::editorOf(const QString& page) {
    const Pointer pointer = toPointer(page);
    const DefinitionKind& kind = kind_at(pointer);
    if (pointer == Navigation::linesPage()) {
        return "LinesPage";
    }
    return pointer.depth() == 1 && !kind.is_edited_as_list ? "ListPage" : qt(kind.editor);
}

QString Heading::editedAt(const QString& page) {
    const Pointer pointer = toPointer(page);
    return kind_at(pointer).is_edited_as_list ? qt(pointer.outer(1)) : page;
}
