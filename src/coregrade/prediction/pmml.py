"""A locked model as PMML 4.4. Its fields are the variables as the model takes them, after any logarithm."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from coregrade.prediction.locked import Locked


def as_pmml(model: Locked) -> bytes:
    root = Element("PMML", xmlns="http://www.dmg.org/PMML-4_4", version="4.4")
    SubElement(SubElement(root, "Header", description="For research use."), "Application", name="coregrade")
    dictionary = SubElement(root, "DataDictionary")
    variables = dict.fromkeys(one.variable for one in model.inputs)
    for name, levels in {**{name: model.levels.get(name) for name in variables}, model.outcome: model.classes}.items():
        kind = (
            {"optype": "categorical", "dataType": "string"}
            if levels
            else {"optype": "continuous", "dataType": "double"}
        )
        field = SubElement(dictionary, "DataField", kind, name=name)
        for level in levels or ():
            SubElement(field, "Value", value=level)
    is_logistic = model.kind == "logistic"
    kind = {"normalizationMethod": "softmax"} if is_logistic else {"activationFunction": "tanh"}
    body = SubElement(root, "RegressionModel" if is_logistic else "NeuralNetwork", kind, functionName="classification")
    schema, output = SubElement(body, "MiningSchema"), SubElement(body, "Output")
    for name in variables:
        SubElement(schema, "MiningField", name=name, invalidValueTreatment="asIs")
    SubElement(schema, "MiningField", name=model.outcome, usageType="target")
    for name in model.classes:
        about = {"optype": "continuous", "dataType": "double", "feature": "probability", "value": name}
        SubElement(output, "OutputField", about, name=f"probability({name})")
    (_regression if is_logistic else _network)(body, model)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _regression(body: Element, model: Locked) -> None:
    ((layer,),) = model.networks
    table = SubElement(body, "RegressionTable", intercept=repr(layer.biases[0]), targetCategory=model.classes[1])
    for one, (weight,) in sorted(
        zip(model.inputs, layer.weights, strict=True), key=lambda pair: pair[0].level is not None
    ):
        if one.level is None:
            SubElement(table, "NumericPredictor", name=one.variable, coefficient=repr(weight / one.per))
        else:
            SubElement(table, "CategoricalPredictor", name=one.variable, value=one.level, coefficient=repr(weight))
    SubElement(body, "RegressionTable", intercept="0", targetCategory=model.classes[0])


def _network(body: Element, model: Locked) -> None:
    inputs, layers = SubElement(body, "NeuralInputs"), model.networks[0]
    for number, one in enumerate(model.inputs):
        _field(SubElement(inputs, "NeuralInput", id=f"0/{number}"), one.variable, one.level)
    for depth, layer in enumerate(layers, 1):
        neurons = [(bias, [row[number] for row in layer.weights]) for number, bias in enumerate(layer.biases)]
        is_last = depth == len(layers)
        if is_last and len(neurons) == 1:  # One logit is a softmax against a logit of 0.
            neurons.insert(0, (0.0, [0.0] * len(layer.weights)))
        last = {"activationFunction": "identity", "normalizationMethod": "softmax"}
        element = SubElement(body, "NeuralLayer", last if is_last else {})
        for number, (bias, weights) in enumerate(neurons):
            neuron = SubElement(element, "Neuron", id=f"{depth}/{number}", bias=repr(bias))
            for source, weight in enumerate(weights):
                per = model.inputs[source].per if depth == 1 else 1
                SubElement(neuron, "Con", {"from": f"{depth - 1}/{source}"}, weight=repr(weight / per))
    outputs = SubElement(body, "NeuralOutputs")
    for number, name in enumerate(model.classes):
        _field(SubElement(outputs, "NeuralOutput", outputNeuron=f"{len(layers)}/{number}"), model.outcome, name)


def _field(parent: Element, name: str, level: str | None) -> None:
    derived = SubElement(parent, "DerivedField", optype="continuous", dataType="double")
    SubElement(
        derived, "FieldRef" if level is None else "NormDiscrete", {} if level is None else {"value": level}, field=name
    )
