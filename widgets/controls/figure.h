#pragma once

#include "model/common/money.h"
#include "widgets/controls/label.h"
#include "widgets/controls/view.h"

namespace ratcade {

/// A large number with a caption under it.
class Figure : public View
{
    Q_OBJECT

public:
    /// The label of the number is named \a name.
    explicit Figure(const char *name, TextStyle style = TextStyle::Title);

    void setFigure(int value, const QString &caption);
    void setFigure(Money value, const QString &caption);

private:
    void setTexts(int value, const QString &text, const QString &caption);

    Label *m_value;
    FittedLabel *m_caption;
};

} // namespace ratcade
