#pragma once

#include "model/editor/toolbox.h"
#include "widgets/art/tool_symbols.h"

/// The pictures of the editor's tools and brushes.
namespace ratcade::editor {

Picture toolPicture(Tool tool);
Picture brushPicture(const Brush &brush);

} // namespace ratcade::editor
