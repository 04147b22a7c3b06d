#pragma once

#include "core/editing/lines/translation.h"

// A translator's file, in UTF-8. docs/translating.md describes both formats.
namespace dramaturg {

inline constexpr std::size_t max_sheet_bytes = std::size_t{64} << 20U;

std::string write_sheet_csv(const TranslationSheet& sheet);
Read<TranslationSheet> read_sheet_csv(std::string_view text);

std::string write_sheet_po(const TranslationSheet& sheet, const std::string& title);
Read<TranslationSheet> read_sheet_po(std::string_view text);
/// The encoding that a PO file's header names. Empty if that is a form of Unicode, or if a byte-order mark overrules
/// it.
std::string legacy_charset_of_po(std::string_view bytes);

} // namespace dramaturg
