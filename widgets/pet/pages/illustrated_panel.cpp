#include "widgets/pet/pages/illustrated_panel.h"

#include "widgets/theme/scale.h"

namespace ratcade::pet {

IllustratedPanel::IllustratedPanel(LayoutPart picture, LayoutPart words, QBoxLayout *choices)
    : m_parts(row({picture, words}))
    , m_choices(choices)
{
    setLayout(m_parts);
}

void IllustratedPanel::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int LeastHeightToStack = 430;
    constexpr double WidestToStack = 2.1;
    const bool isStacked = height() >= scaledWithText(LeastHeightToStack) && width() < WidestToStack * height();
    m_parts->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    if (m_choices)
        m_choices->setDirection(isStacked ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int wordsBeside = Scale::current().isCramped() ? 6 : 3;
    m_parts->setStretch(0, 4);
    m_parts->setStretch(1, isStacked ? 1 : wordsBeside);
}

} // namespace ratcade::pet
