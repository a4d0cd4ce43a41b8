verdict-accepted = accepted
verdict-wrong-answer = wrong-answer
verdict-time-limit = time-limit
verdict-memory-limit = memory-limit
verdict-output-limit = output-limit
verdict-stack-overflow = stack-overflow
verdict-runtime-error = runtime-error
verdict-compile-error = compile-error
verdict-not-implemented = not-implemented
verdict-skipped = skipped

tier-saved = saved
tier-examples = examples
tier-accuracy = accuracy
tier-random = random
tier-efficiency = efficiency
