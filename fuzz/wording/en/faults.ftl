example-of-fault = On this board it prints { $wrong }, and the answer is { $right }:
variants = Variants:
no-example = found no board that exposes { $fault }
