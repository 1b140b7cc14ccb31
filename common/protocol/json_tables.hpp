#pragma once

#include "common/protocol/json_fields.hpp"

// A table is a list of objects that names their fields only once: `[{"a":1},{"a":2,"b":3}]` is
// `[["a","b"],[1],[2,3]]`. Both functions change only the message's own fields.

namespace arcade::json {

void listsToTables(Json& message);
/// Leaves a malformed table as it is, for the reader to refuse.
void tablesToLists(Parsed& message);

}  // namespace arcade::json
