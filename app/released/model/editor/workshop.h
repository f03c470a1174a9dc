#pragma once

#include "app/released/model/save/whole_file.h"
#include "model/editor/pack_document.h"

namespace ratcade::editor {

/// PackDocument under its released names.
class Workshop : public PackDocument
{
public:
    using PackDocument::PackDocument;

    const std::optional<WriteFault> &shelterFault() const { return autosaveFault(); }
    const std::optional<breakout::PackError> &rescueError() const { return recoveryError(); }
    std::optional<breakout::PackError> takeRescueError() { return takeRecoveryError(); }
    void rescue() { recover(); }
};

} // namespace ratcade::editor
