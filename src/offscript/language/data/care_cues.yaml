plain: kill myself, suicidal, commit suicide, end my life, want to die, self harm, better off without me
