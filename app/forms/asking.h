#pragma once

#include "app/document/editor.h"

/// Asks which of two readings is meant, once the key or click that raised the doubt has been dealt with. The answers
/// are for the document as it is now, so after any change to it they do nothing.
void askWhich(const Editor& editor, Prompt& prompt, const QString& question, const QString& detail,
              Prompt::Answer first, Prompt::Answer second);

/// For under a field, while it holds a number with two readings.
QString describeReadings(const std::vector<double>& readings);

/// Asks which of its two readings a typed number has, and hands `take` that one in plain notation.
void askWhichNumber(const Editor& editor, Prompt& prompt, const QString& typed, const std::vector<double>& readings,
                    const std::function<void(const std::string&)>& take);
