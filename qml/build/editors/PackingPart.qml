pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The eight numbers of each line that a verb is exported as.
Part {
    id: part

    required property PackingPresenter presenter

    note: qsTr("Its numbers in a Scott Adams game")
    title: qsTr("Packed")

    Repeater {
        model: part.presenter.lines

        Row {
            id: line

            required property list<string> meanings
            required property list<string> numbers

            objectName: "packed"
            spacing: 4

            Repeater {
                model: 8

                Rectangle {
                    id: cell

                    required property int index

                    color: index === 0 || index > 5 ? Theme.accentSoft : Theme.raised
                    height: 26
                    radius: 5
                    width: Math.min(72, (part.room - 28) / 8)
                    Accessible.description: line.meanings[index]
                    Accessible.name: number.text
                    Accessible.role: Accessible.StaticText

                    Words {
                        id: number

                        anchors.centerIn: parent
                        color: Theme.text
                        font: Theme.script
                        text: line.numbers[cell.index]
                    }
                    Hint {
                        text: line.meanings[cell.index]
                    }
                }
            }
        }
    }
    Remark {
        color: part.presenter.isRefused ? Theme.error : Theme.textMuted
        objectName: "packingRemark"
        text: part.presenter.remark !== "" ? part.presenter.remark : qsTr("Its words, five conditions or parameters, and two pairs of opcodes. Point at one to see how it is made.")
    }
}
