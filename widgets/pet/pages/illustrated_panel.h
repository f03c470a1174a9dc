#pragma once

#include "widgets/controls/layouts.h"

#include <QWidget>

namespace ratcade::pet {

/// A picture with words beside it, or below it where that leaves the picture larger.
class IllustratedPanel : public QWidget
{
    Q_OBJECT

public:
    /// \a choices, a layout within \a words, is a column beside the picture and a row below it.
    IllustratedPanel(LayoutPart picture, LayoutPart words, QBoxLayout *choices = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QBoxLayout *m_parts;
    QBoxLayout *m_choices;
};

} // namespace ratcade::pet
