#pragma once

#include "core/rehearsal/report.h"
#include "core/world/file/json_reader.h"

namespace dramaturg {

/// Tells one version of a world document from another, however its file is laid out.
std::string fingerprint_of(const Json& world);
/// Whether two versions differ by that same measure, in any key that a world has. It copies neither.
bool is_edit_of(const Json& world, const Json& earlier);

std::string report_json(const Report& report);
/// One row for each count. A text that a spreadsheet would take for a formula gets an apostrophe before it.
std::string report_csv(const Report& report);

/// Reads what `report_json` wrote.
Read<Report> read_report(std::istream& input);

} // namespace dramaturg
