#pragma once

#include "core/world/compile/draft.h"

namespace dramaturg {

/// The definitions of the stock audiences, as a world file would list them.
const Json& stock_audiences();

/// The stock audiences and the author's own. An audience names a verb's sockets, so it is compiled for each verb.
class Audiences {
public:
    /// Reports what is wrong with the author's audiences whichever verb uses them.
    explicit Audiences(Draft& draft);

    Audience compile_for(VerbId verb, const Mention& audience);

private:
    struct Entry {
        Definition definition;
        bool sound = true;
    };

    Draft& draft_;
    Directory<Entry> entries_;
};

} // namespace dramaturg
