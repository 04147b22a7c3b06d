import QtQuick
import Dramaturg
import Dramaturg.App

LinkButton {
    id: button

    // The pointer of a verb that is still blank, and makes way for the recipe.
    property string blank

    glyph: "magic"
    objectName: "recipes"
    text: blank === "" ? qsTr("Add from a recipe") : qsTr("Start from a recipe instead")
    tip: qsTr("Verbs that work at once, with the traits that they need")

    onClicked: Commands.offerRecipes(button, blank)
}
