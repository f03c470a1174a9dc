#pragma once

#include "model/editor/toolbox.h"
#include "widgets/art/painting.h"
#include "widgets/controls/view.h"

class QSpinBox;

namespace ratcade {
class FittedLabel;
class Label;
class PictureGrid;
} // namespace ratcade

namespace ratcade::editor {

class History;

/// Every brick, drop or part, with the explanation of the chosen one. A drop can also be hidden at random.
class BrushPalette : public View
{
    Q_OBJECT

public:
    BrushPalette(Brush::Layer layer, History &history, Toolbox &toolbox);

    /// The brush that was last chosen here.
    const Brush &brush() const { return m_brushes[m_chosen]; }

protected:
    void refresh() final;

private:
    QString layerName() const;
    Picture pictureOf(const Brush &brush) const;

    History &m_history;
    const Toolbox &m_toolbox;
    QList<Brush> m_brushes;
    int m_chosen = 1;
    PictureGrid *m_grid;
    Label *m_name;
    FittedLabel *m_meaning;
    Label *m_scatterLabel;
    QSpinBox *m_scatter;
};

} // namespace ratcade::editor
